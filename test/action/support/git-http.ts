// Serves a repository over Git's smart HTTP protocol.
import { spawn } from 'node:child_process';
import { ENV } from '../../support/repo.js';

export function serveGit(dir, path, request, body, response) {
  const env = {
    ...ENV,
    GIT_PROJECT_ROOT: dir,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_CONFIG_PARAMETERS: "'uploadpack.allowFilter=true'",
    GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
    PATH_INFO: `/.git${path}`,
    QUERY_STRING: request.url.split('?')[1] ?? '',
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'] ?? '',
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
  };
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  const chunks = [];
  backend.stdout.on('data', (chunk) => chunks.push(chunk));
  backend.stdin.on('error', () => undefined).end(body);
  backend.on('close', () => {
    const output = Buffer.concat(chunks);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.toString('latin1', 0, end).split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
  });
}
