export const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** The edits that a real repository and one in memory share. Each has its own `read` and `write`. */
export class Files {
  replace(path, from, to) {
    const text = this.read(path);
    if (!text.includes(from)) throw new Error(`${path} lacks ${from}`);
    this.write(path, text.replace(from, to));
  }

  updateJson(path, update) {
    const value = JSON.parse(this.read(path));
    update(value);
    this.write(path, asJson(value));
  }
}
