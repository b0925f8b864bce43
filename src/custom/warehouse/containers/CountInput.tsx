import type { ComponentProps, ReactNode } from 'react';
import { QuantityInput } from '../../../ui/form/inputs';

const isWhole = (count: unknown): boolean => count === null || Number.isInteger(count ?? 0);

/** A number of containers. */
export function CountInput(props: ComponentProps<typeof QuantityInput>): ReactNode {
  return (
    <QuantityInput
      unit="Cái"
      validate={(count) => (isWhole(count) ? undefined : 'containers.whole')}
      {...props}
    />
  );
}
