import fc from 'fast-check';
import type { Route } from '../../http/route';
import { fieldsOf } from '../walk/requests';
import { edgeValue, oddValue, Repeated } from './values';

export interface Change {
  path: string[];
  value: unknown;
}

/** Either one field with any value, or several that are each at an edge of what they allow. */
export function changesTo(route: Route): fc.Arbitrary<Change[]> | undefined {
  const fields = fieldsOf(route);
  if (fields.length === 0) return undefined;
  const changeOf = (valueFor) =>
    fc.oneof(...fields.map((field) => fc.record({ path: fc.constant(field.path), value: valueFor(field) })));
  return fc.oneof(
    { weight: 1, arbitrary: fc.tuple(changeOf(() => oddValue)) },
    { weight: 2, arbitrary: fc.array(changeOf(edgeValue), { minLength: 1, maxLength: 3 }) },
  );
}

/** A copy of the input with the change made. */
export function changed(input, { path: [name, ...rest], value }: Change) {
  if (name === undefined) return value instanceof Repeated ? Array(value.times).fill(input?.[0] ?? 1) : value;
  const copy = name === '0' ? [input].flat() : { ...input };
  copy[name] = changed(copy[name], { path: rest, value });
  return copy;
}
