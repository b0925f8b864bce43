import { createContext, use, type ComponentProps, type ComponentType, type ReactNode } from 'react';
import type { Schemas } from '../providers/apiTypes';
import type { DownloadButton } from '../ui/DownloadButton';
import type { PartyField } from '../editor/useParty';

/** The places where an area shows something of a later one, each with what it hands over. */
interface SlotProps {
  storeFiles: { storeId: number } & Omit<ComponentProps<typeof DownloadButton>, 'label' | 'path'>;
  importButton: { subject: 'products' | 'agents' };
  orderPanel: { order: Schemas['Order'] };
  orderDelivery: { order: Schemas['Order'] };
  tickedOrders: { records: Schemas['OrderRow'][]; onDone: () => void };
  countNotice: { storeId: number };
  changePanel: { change: Schemas['Return'] | Schemas['DebtAdjustment'] };
  partyContainers: { field: PartyField; party: { id: number; store_id: number } };
  firstSteps: object;
  backupNotice: object;
}

export type Contributions = { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]> };

export const SlotsContext = createContext<Contributions>({});

/** Shows what `src/contributions.ts` puts in this place. */
export function Slot<Name extends keyof SlotProps>(props: { name: Name } & SlotProps[Name]): ReactNode {
  const { name, ...given } = props;
  const Contribution = use(SlotsContext)[name] as ComponentType | undefined;
  return Contribution && <Contribution {...given} />;
}
