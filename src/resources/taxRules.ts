import { formatMoney } from '../../domain/money';
import { formatQuantity } from '../../domain/quantity';
import { isThreshold, RULE_BASES, TAX_RULES } from '../../domain/tax-rules';
import { defineResource, restPaths } from '../schema/define';
import { isAdmin } from '../schema/fieldRules';
import { choice, day, money, percent, text } from '../schema/fields';
import { choicesOf } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

const RULES = choicesOf('fields', TAX_RULES);

export const taxRules = defineResource({
  name: 'tax_rules',
  area: 'store',
  api: { ...restPaths('/tax/rules'), export: undefined },
  fields: {
    rule: choice(RULES, { required: true, wide: true, label: 'fields.tax_rule', lockedWhen: () => true }),
    amount: money({ required: true, shownWhen: ({ rule }) => isThreshold(rule) }),
    percent: percent({ required: true, min: 0, max: 100, shownWhen: ({ rule }) => !isThreshold(rule) }),
    starts_on: day({ required: true, hint: 'resources.tax_rules.start_hint' }),
    ends_on: day(),
    basis: choice(choicesOf('fields', RULE_BASES, { law_text: 'success', secondary_sources: 'warning' }), {
      required: true,
    }),
    source: text({ required: true, wide: true }),
  },
  lists: [
    {
      path: '/tax/rules',
      permission: 'taxes-list',
      storeFilter: false,
      feature: 'tax_books',
      menu: { group: 'taxes', order: 90 },
      columns: [
        { field: 'rule', maxWidth: 300 },
        {
          name: 'level',
          align: 'right',
          render: (row) =>
            row.amount === null ? `${formatQuantity(row.percent ?? 0)}%` : formatMoney(row.amount),
        },
        'starts_on',
        'ends_on',
        { field: 'source', sortBy: false, maxWidth: 260 },
        'basis',
      ],
      filters: { rule: choice(RULES, { label: 'fields.tax_rule' }) },
      Summary: lazyNamed(() => import('../custom/tax/rules/WorkingFigures'), 'WorkingFigures'),
      canCreate: isAdmin,
      editor: {
        history: 'tax_rule',
        sections: [{ fields: ['rule', 'amount', 'percent', 'basis', 'starts_on', 'ends_on', 'source'] }],
      },
    },
  ],
});
