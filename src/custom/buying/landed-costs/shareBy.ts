export const SHARE_BY_LABELS = { value: 'resources.landed_costs.by_value', quantity: 'fields.quantity' };
