/** Something that the operator can put right. It is printed as one sentence, without a stack. */
export class StartUpError extends Error {}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ('code' in error ? String(error.code) : error.name);
}
