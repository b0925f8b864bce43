import type { Module } from '../../http/modules';
import { branchOpened, priceBasisChanged, storeDeleting, storeOpened } from '../access';
import { agentRoutes } from './agents';
import { assignmentRoutes } from './assignments';
import { brandRoutes } from './brands';
import { joinRoutes } from './joining';
import { addStartingLists, masterListRoutes } from './master-lists';
import { addDefaultParties } from './parties';
import { convertStorePrices, priceChangeRoutes } from './price-changes';
import { priceRuleModules } from './price-rules';
import { followRenamedUnit, productRoutes, renameInPrices } from './products';
import { fillBranch, leaveBusiness } from './sharing';
import { supplierRoutes } from './suppliers';

export * from './agents';
export * from './brands';
export * from './master-lists';
export * from './parties';
export * from './price-changes';
export * from './price-rules';
export * from './products';
export * from './sharing';
export * from './suppliers';

export const catalogueArea: Module[] = [
  { tag: 'brands', routes: brandRoutes },
  { tag: 'lists', routes: masterListRoutes, plugs: [storeOpened.plug(addStartingLists)] },
  {
    tag: 'products',
    routes: productRoutes,
    plugs: [
      followRenamedUnit,
      renameInPrices,
      priceBasisChanged.plug(convertStorePrices),
      branchOpened.plug(fillBranch),
      storeDeleting.plug(leaveBusiness),
    ],
  },
  { tag: 'agents', routes: agentRoutes, plugs: [storeOpened.plug(addDefaultParties)] },
  { tag: 'suppliers', routes: supplierRoutes },
  { tag: 'assignments', routes: assignmentRoutes },
  { tag: 'prices', routes: priceChangeRoutes },
  ...priceRuleModules,
  { tag: 'stores', routes: joinRoutes },
];
