import type { ReactNode } from 'react';
import type { Schemas } from '../../../providers/apiTypes';
import type { Filters } from '../../../schema/types';
import { Slot } from '../../Slot';
import { ProductLabels } from '../labels/buttons';
import { ChangeMatching, ChangeSelected } from '../price-changes/buttons';

export function PageActions({ filters }: { filters: Filters }): ReactNode {
  return (
    <>
      <Slot name="importButton" subject="products" />
      <ChangeMatching filters={filters} />
    </>
  );
}

export function RowActions({ record }: { record: Schemas['Product'] }): ReactNode {
  return <ProductLabels records={[record]} compact />;
}

export function BulkActions(props: { records: Schemas['Product'][]; onDone: () => void }): ReactNode {
  return (
    <>
      <ProductLabels records={props.records} />
      <ChangeSelected {...props} />
    </>
  );
}
