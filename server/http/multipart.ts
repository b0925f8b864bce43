import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../../domain/limits';
import { invalid, Refusal } from '../messages/refusals';
import { message } from '../messages/translate';

export const MULTIPART_OPTIONS = {
  throwFileSizeLimit: false,
  limits: { fileSize: LIMITS.imageBytes + 1, files: 4, fields: 100, fieldSize: 64 * 1024 },
};

/** A multipart form as an object, with each file as its bytes. */
export async function readForm(request: FastifyRequest): Promise<Record<string, unknown>> {
  const form = new Map<string, unknown>();
  try {
    for await (const part of request.parts())
      form.set(part.fieldname, part.type === 'file' ? await part.toBuffer() : part.value);
  } catch {
    throw new Refusal(400, message('malformed_request'));
  }
  for (const [field, value] of form) {
    if (Buffer.isBuffer(value) && value.length > LIMITS.imageBytes) throw invalid(field, 'image_too_large');
  }
  return Object.fromEntries(form);
}
