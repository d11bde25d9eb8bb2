// What the stand-in for a model answers in one conversation, and what it was asked.

export const say = (text) => ({ text });

/** Calls a tool. `input` is text for a tool that takes no JSON. */
export const call = (tool, input, namespace) => ({ tool, input, namespace });

export class Script {
  /** For each request, `all` of its text, and the `news` since the model last spoke. */
  requests = [];

  /** A step is a reply, or a function from the news to more steps. When none is left, the model ends its turn. */
  constructor(steps) {
    this.steps = steps.flat(Number.POSITIVE_INFINITY);
  }

  replyTo(request) {
    this.requests.push(request);
    while (typeof this.steps[0] === 'function')
      this.steps.splice(0, 1, ...[this.steps[0](request.news)].flat(Number.POSITIVE_INFINITY));
    return this.steps.shift() ?? say('Done.');
  }

  /** How many requests brought news with this text. */
  timesTold(text) {
    return this.requests.filter(({ news }) => news.includes(text)).length;
  }
}
