import type { ReactNode } from 'react';
import type { Filters } from '../../schema/types';
import { ImportButton } from '../import/buttons';
import { HandOverButton } from './HandOverButton';

export function PageActions({ filters }: { filters: Filters }): ReactNode {
  return (
    <>
      <ImportButton subject="agents" />
      <HandOverButton filters={filters} />
    </>
  );
}
