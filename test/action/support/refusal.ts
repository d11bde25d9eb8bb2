export class Refusal extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

export const refuse = (status, message) => {
  throw new Refusal(status, message);
};
export const found = (value) => value ?? refuse(404, 'Not Found');
