// The files that an update of a dependency edits, in each ecosystem that Dependabot or Renovate knows.
// A name that source code could have is never allowed as a glob.

export interface FilesHolding {
  files: string[];
  holds: RegExp;
}

export interface Ecosystem {
  /** Dependabot's `package-ecosystem` values. */
  dependabot: string[];
  /** Renovate's managers. */
  renovate: string[];
  /** Globs from a package's directory, or with a leading slash from the top of the repository. */
  files: string[];
  /** Whether Dependabot follows a workspace or a parent's manifest out of the directory that it is given. */
  nests?: true;
  /** Names that source code could have too. Each such file is allowed by its own path, if it holds what a manifest does. */
  lookalikes?: FilesHolding;
  /** Files of any name that Dependabot knows by what they hold. */
  byContent?: FilesHolding;
  /** Folders of copied dependencies, by the file that shows them to be such. */
  vendored?: { marker: string; files: string };
}

const words = (text: string): string[] => text.split(/\s+/).filter((word) => word !== '');

const row = (dependabot: string, renovate: string, files: string, more: Partial<Ecosystem> = {}): Ecosystem => ({
  dependabot: words(dependabot),
  renovate: words(renovate),
  files: words(files),
  ...more,
});

const holding = (files: string, holds: RegExp): FilesHolding => ({ files: words(files), holds });

const YAML = '{yml,yaml}';
const nests = true;
const images = holding(`*.${YAML}`, /^[\s-]*image:/m);
const REQUIREMENT = /^[\w.-]+(?:\[.*\])? ?[=~<>]= ?\d/m;
const QUOTED_VERSION = /["':]\d+\.\d/;
/** Only comments and arguments may stand before it. */
const FIRST_FROM = /^(?:[ \t]*(?:#.*|ARG .*)?\r?\n)*[ \t]*FROM (?!\S+ import )/i;

export const NODE_LOCKFILES = words(
  'package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb',
);

export const WITH_SECURITY_UPDATES = words(
  'bundler cargo composer github-actions gomod gradle maven npm nuget pip pub swift uv',
);

/** Its files are the submodules themselves too. */
export const SUBMODULES = row('gitsubmodule', 'git-submodules', '/.gitmodules');

export const ECOSYSTEMS: readonly Ecosystem[] = [
  row(
    'npm bun',
    'npm bun',
    `package.json pnpm-workspace.yaml ${NODE_LOCKFILES.join(' ')} .yarn/cache/*.zip .pnp.cjs .pnp.loader.mjs`,
    { nests },
  ),
  row('', 'npm', '.yarnrc.yml .yarn/releases/*'),
  row('deno', 'deno', 'deno.json deno.jsonc deno.lock', { nests }),
  row('cargo', 'cargo', 'Cargo.toml Cargo.lock', { nests }),
  row('rust-toolchain', 'rust-toolchain', 'rust-toolchain rust-toolchain.toml'),
  row('gomod', 'gomod', 'go.mod go.sum go.work go.work.sum', {
    nests,
    vendored: { marker: 'vendor/modules.txt', files: 'vendor/**' },
  }),
  row('pip uv', 'pep621 poetry pixi', 'pyproject.toml uv.lock poetry.lock pdm.lock', { nests }),
  row('pip uv', 'pip_requirements pip-compile', 'requirements*.txt requirements.in requirements/*.{txt,in}', {
    nests,
    lookalikes: holding('*requirements*.{txt,in} *constraints*.txt', REQUIREMENT),
    byContent: holding('*.{txt,in} */*.{txt,in}', REQUIREMENT),
  }),
  row('pip', 'pipenv', 'Pipfile Pipfile.lock'),
  row('pip', 'pip_setup', '', {
    lookalikes: holding('setup.py', /^(?:from|import) (?:setuptools|distutils)|^setup\(/m),
  }),
  row('pip', 'setup-cfg', 'setup.cfg'),
  row('conda', '', `environment.${YAML}`),
  row('bundler', 'bundler', 'Gemfile Gemfile.lock gems.locked *.gemspec vendor/cache/*.gem', {
    nests,
    lookalikes: holding('gems.rb', /^source\b/m),
  }),
  row('composer', 'composer', 'composer.json composer.lock'),
  row('maven', 'maven', 'pom.xml .mvn/extensions.xml', { nests }),
  row('maven', 'maven-wrapper', '.mvn/wrapper/maven-wrapper.* mvnw mvnw.cmd'),
  row(
    'gradle',
    'gradle',
    `{build,settings}.gradle{,.kts} gradle.properties *.versions.toml gradle/*.toml *gradle.lockfile versions.props
    versions.lock gradle/verification-metadata.xml`,
    {
      nests,
      lookalikes: holding('*.gradle *.gradle.kts buildSrc/**/{Dependencies,Deps,Libs,Versions}.kt', QUOTED_VERSION),
    },
  ),
  row('gradle', 'gradle-wrapper', 'gradle/wrapper/gradle-wrapper.* gradlew gradlew.bat'),
  row('sbt', 'sbt', '*.sbt project/build.properties', {
    nests,
    lookalikes: holding('project/{Dependencies,Versions}.scala', QUOTED_VERSION),
  }),
  row(
    'nuget',
    'nuget',
    `*.csproj *.fsproj *.vbproj *.vcxproj *.sqlproj Directory.*.{props,targets} packages.config packages.lock.json
    dotnet-tools.json global.json`,
    { nests, lookalikes: holding('*.proj *.props *.targets', /<\w*Package(?:Reference|Version)\b|Version>\d/) },
  ),
  row('dotnet-sdk', '', 'global.json'),
  row('mix', 'mix', 'mix.exs mix.lock', { nests }),
  row('pub', 'pub', 'pubspec.yaml pubspec.lock', { nests }),
  row('swift', 'swift', 'Package.resolved project.pbxproj', {
    nests,
    lookalikes: holding('Package.swift', /^import PackageDescription/m),
  }),
  row('elm', '', 'elm.json'),
  row('julia', '', '{,Julia}Project.toml {,Julia}Manifest*.toml', { nests }),
  row('vcpkg', '', 'vcpkg.json vcpkg-configuration.json'),
  row('bazel', 'bazel bazel-module', 'MODULE.bazel *.MODULE.bazel MODULE.bazel.lock WORKSPACE{,.bazel,.bzlmod}', {
    nests,
  }),
  row('bazel', 'bazelisk', '.bazelversion'),
  row('nix', 'nix', 'flake.nix flake.lock'),
  row('docker', 'dockerfile', 'Dockerfile Containerfile', {
    lookalikes: holding('{Docker,Container}file[._-]* *[._-]{[Dd]ocker,[Cc]ontainer}file', FIRST_FROM),
    byContent: images,
  }),
  row('docker-compose', 'docker-compose', `docker-compose*.${YAML} compose*.${YAML}`),
  row('devcontainers', 'devcontainer', '.devcontainer{,-lock}.json .devcontainer/**/devcontainer{,-lock}.json'),
  row('helm', 'helmv3 helm-requirements', 'Chart.yaml Chart.lock charts/*.tgz', { byContent: images }),
  row('helm', 'helm-values', `values.${YAML}`),
  row('terraform opentofu', 'terraform', '*.tf *.tofu .terraform.lock.hcl', { nests }),
  row('terraform opentofu', 'terragrunt', 'terragrunt.hcl'),
  row(
    'github-actions',
    'github-actions',
    `/.github/workflows/*.${YAML} /.github/actions/**/action.${YAML} action.${YAML}`,
    {
      byContent: holding(`*.${YAML}`, /^[\s-]*uses: *\S+@/m),
    },
  ),
  row('pre-commit', 'pre-commit', `.pre-commit-config.${YAML}`),
  row('', 'leiningen', '', { lookalikes: holding('project.clj', /^\(defproject /m) }),
  SUBMODULES,
  ...Object.entries({
    'ansible-galaxy': `galaxy.${YAML} requirements.${YAML}`,
    asdf: '.tool-versions',
    'azure-pipelines': `azure*pipeline*.${YAML} .azuredevops/**/*.${YAML}`,
    'bitbucket-pipelines': '*-pipelines.yml',
    bitrise: `bitrise.${YAML}`,
    buildkite: `buildkite.${YAML} .buildkite/**/*.${YAML}`,
    'bun-version': '.bun-version',
    circleci: `.circleci/**/*.${YAML}`,
    cloudbuild: `cloudbuild.${YAML}`,
    cocoapods: 'Podfile Podfile.lock',
    conan: 'conanfile.{txt,py} conan.lock',
    cpanfile: 'cpanfile',
    'deps-edn': 'deps.edn bb.edn',
    devbox: 'devbox.json devbox.lock',
    droneci: '.drone.yml',
    fleet: `fleet.${YAML}`,
    flux: `gotk-components.${YAML}`,
    fvm: '.fvmrc .fvm/fvm_config.json',
    'github-actions': `workflow-templates/*.${YAML}`,
    gitlabci: `*.gitlab-ci.${YAML}`,
    gleam: 'gleam.toml manifest.toml',
    'haskell-cabal': '*.cabal',
    helmfile: `helmfile.${YAML}{,.gotmpl} helmfile.d/**/*.${YAML}{,.gotmpl} helmfile.lock`,
    'jsonnet-bundler': 'jsonnetfile.json jsonnetfile.lock.json',
    kustomize: `kustomization.${YAML}`,
    mint: 'Mintfile',
    mise: '{,.}mise{,.*}.toml {,.}mise/config*.toml mise.lock',
    nodenv: '.node-version',
    nvm: '.nvmrc',
    pixi: 'pixi.toml pixi.lock',
    proto: '.prototools',
    puppet: 'Puppetfile',
    pyenv: '.python-version',
    'ruby-version': '.ruby-version',
    'runtime-version': 'runtime.txt',
    scalafmt: '.scalafmt.conf',
    'terraform-version': '.terraform-version',
    'terragrunt-version': '.terragrunt-version',
    'tflint-plugin': '.tflint.hcl',
    travis: '/.travis.yml',
    vendir: 'vendir.yml vendir.lock.yml',
    woodpecker: `/.woodpecker.${YAML} /.woodpecker/*.${YAML}`,
  }).map(([manager, files]) => row('', manager, files)),
];
