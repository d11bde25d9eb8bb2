/** One reason why a change concerns a Module. */
export interface Concern {
  module: string;
  distance: number;
  reason: string;
  /** The Modules through which it is reached. */
  via: readonly string[];
  /** The changed promises that the reason is about. */
  promises?: readonly string[];
}
