import { toJSONSchema } from 'zod/mini';
import { policyFileSchema } from './policy.js';

export const policyJsonSchema = (): object => ({
  title: 'writeset policy',
  ...toJSONSchema(policyFileSchema, { target: 'draft-7' }),
});
