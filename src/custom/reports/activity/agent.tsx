import type { Schemas } from '../../../providers/apiTypes';
import { ResourceTab, TabList } from '../../../schema/activity/tabLists';
import type { Activity } from '../../../schema/types';
import { boughtProducts } from '../../catalogue/agents/boughtProducts';
import { AgentActions, AgentOverview } from './AgentOverview';
import { contactOf, moneyTabs } from './parties';

const documentsOf = (resource: string) => (agent: Schemas['Agency']) => (
  <ResourceTab
    resource={resource}
    filter={{ agency_id: agent.id, store_id: agent.store_id }}
    without={['agency.name']}
  />
);

export const activity: Activity<Schemas['Agency']> = {
  caption: (agent) => [agent.agency_code, ...contactOf(agent)],
  Actions: AgentActions,
  Overview: AgentOverview,
  tabs: [
    {
      name: 'documents',
      label: 'resources.orders.name',
      permission: 'order-list',
      render: documentsOf('orders'),
    },
    {
      name: 'returns',
      label: 'activity.returns',
      permission: 'inventory-list',
      render: documentsOf('returns'),
    },
    {
      name: 'products',
      label: 'resources.bought_products.name',
      render: ({ id }) => <TabList list={boughtProducts} filter={{ agency_id: id }} />,
    },
    ...moneyTabs('agency_id'),
  ],
};
