import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { type TranslateFunction, useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { today } from '../../../../domain/dates';
import { FIRST_TAX_YEAR, yearOf } from '../../../../domain/household-tax';
import { periodOf } from '../../../../domain/tax-standing';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { Columns } from '../../../ui/Columns';
import { DownloadButton } from '../../../ui/DownloadButton';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { PageHeader } from '../../../ui/PageHeader';
import { Loaded } from '../../../ui/states';
import { StatStrip } from '../../../ui/StatStrip';
import { useUrlChoice } from '../../../ui/useUrlState';
import { type Figure, FigureTable } from '../../../editor/links/FigureTable';
import { during } from '../../../editor/links/listPath';
import { WorkingFigures } from '../rules/WorkingFigures';
import { Assumptions } from './Assumptions';
import { MethodCard } from './MethodCard';
import { OfHousehold } from './OfHousehold';
import { Standings } from './Standings';
import { UnprovenCosts } from './UnprovenCosts';

type Tax = Schemas['HouseholdTax'];

/** Each figure, followed by its locations and activities. */
function taxRows(tax: Tax, translate: TranslateFunction): Figure[] {
  const figure = (name: 'revenue' | 'vat' | 'allowance' | 'income_tax', label: string): Figure[] => [
    { label: translate(label), amount: tax[name], level: 'subtotal' },
    ...tax.parts
      .filter((part) => part[name] !== 0)
      .map((part): Figure => ({
        label: translate(`fields.activity_${part.activity}`),
        detail: tax.stores.length > 1 ? part.store_name : undefined,
        amount: part[name],
        level: 'part',
      })),
  ];
  const ifAny = (label: string, amount: number): Figure[] =>
    amount === 0 ? [] : [{ label: translate(label), amount, level: 'part' }];
  return [
    ...figure('revenue', 'fields.revenue'),
    ...ifAny('taxes.with_bonuses', tax.bonuses),
    ...figure('vat', 'fields.household_vat'),
    ...(tax.allowance === 0 ? [] : figure('allowance', 'fields.allowance')),
    ...figure('income_tax', 'fields.income_tax'),
    ...ifAny('taxes.after_relief', tax.income_relief),
  ];
}

function costRows({ method, revenue, counted_costs }: Tax, translate: TranslateFunction): Figure[] {
  if (method !== 'profit') return [];
  const costs = sumBy(counted_costs, ({ amount }) => amount);
  return [
    { label: translate('fields.revenue'), amount: revenue },
    { label: translate('fields.counted_costs'), amount: 0 - costs },
    ...counted_costs.map(({ group, amount }): Figure => ({
      label: translate(`fields.group_${group}`),
      amount: -amount,
      level: 'part',
    })),
    { label: translate('taxes.taxed_profit'), amount: revenue - costs, level: 'total' },
  ];
}

function HouseholdTax({ store_id }: { store_id: number }): ReactNode {
  const translate = useTranslate();
  const thisYear = Math.max(yearOf(today()), FIRST_TAX_YEAR);
  const years = Array.from({ length: thisYear - FIRST_TAX_YEAR + 1 }, (_, age) => thisYear - age).map(
    (value) => ({
      value,
      label: String(value),
    }),
  );
  const quarters = [0, 1, 2, 3, 4].map((value) => ({
    value,
    label: value ? translate('taxes.quarter', { number: value }) : 'taxes.whole_year',
  }));
  const [year, setYear] = useUrlChoice('year', years, thisYear);
  const [quarter, setQuarter] = useUrlChoice('quarter', quarters, 0);
  const { start, end } = quarter ? periodOf(year, 3, quarter) : periodOf(year, 12, 1);
  const figures = useApiQuery('/tax/household', { query: { store_id, year, quarter: quarter || undefined } });
  const exported = { store_id, ...during(start, end) };

  return (
    <>
      <PageHeader
        title={translate('fields.household_tax')}
        action={
          <DownloadButton label={translate('list.export')} path="/tax/household/export" query={exported} />
        }
      />
      <WorkingFigures />
      <Card sx={{ display: 'flex', gap: 2, p: 1.5, mb: 2, '& > *': { maxWidth: 180 } }}>
        <SelectBox label={translate('fields.year')} choices={years} value={year} onChange={setYear} />
        <SelectBox
          label={translate('fields.period')}
          choices={quarters}
          value={quarter}
          onChange={setQuarter}
        />
      </Card>
      <Loaded query={figures}>
        {({ data: tax }) =>
          tax && (
            <>
              <StatStrip
                stats={[
                  { label: translate('fields.revenue'), value: tax.revenue },
                  { label: translate('fields.household_vat'), value: tax.vat },
                  { label: translate('fields.income_tax'), value: tax.income_tax },
                  { label: translate('taxes.both_taxes'), value: tax.vat + tax.income_tax, tone: 'primary' },
                ]}
              />
              <Columns
                aside={
                  <>
                    <Standings storeId={store_id} on={end < today() ? end : undefined} isLinked={false} />
                    <Assumptions of={tax.method} />
                  </>
                }
              >
                <FigureTable title={translate('taxes.by_activity')} rows={taxRows(tax, translate)} />
                <FigureTable title={translate('fields.profit_method')} rows={costRows(tax, translate)} />
                <UnprovenCosts costs={tax.unproven_costs} />
                <MethodCard store_id={store_id} year={year} tax={tax} />
              </Columns>
            </>
          )
        }
      </Loaded>
    </>
  );
}

export function HouseholdPage(): ReactNode {
  const title = useTranslate()('fields.household_tax');
  return <OfHousehold title={title}>{(id) => <HouseholdTax store_id={id} />}</OfHousehold>;
}
