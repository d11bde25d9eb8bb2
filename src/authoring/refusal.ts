import { Failure } from '../failure.js';

/** A request that is wrong in some part, so that none of it is done. */
export const refusal = (reason: string): Failure => new Failure('refused', `Nothing was written: ${reason}`);
