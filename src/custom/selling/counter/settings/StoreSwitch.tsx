import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { dataProvider } from '../../../../providers/dataProvider';
import { useAction } from '../../../../providers/useApi';
import { CheckBox } from '../../../../ui/inputs/CheckBox';
import { Section } from '../../../../ui/Section';
import { useStoreOf } from '../../../../ui/shownStore';

const TEXTS = {
  sells_short: { title: 'fields.stock_quantity', hint: 'counter_sales.short_hint' },
  invoices_counter: { title: 'fields.feature_e_invoices', hint: 'counter_sales.invoices_hint' },
};

/** A setting of the store's that is saved as soon as it is ticked. */
export function StoreSwitch({
  storeId: id,
  field,
}: {
  storeId: number;
  field: keyof typeof TEXTS;
}): ReactNode {
  const translate = useTranslate();
  const store = useStoreOf(id);
  const save = useAction((isOn: boolean) =>
    dataProvider.put('/stores/{id}', { path: { id }, body: { [field]: isOn ? 1 : 0 } }),
  );
  return (
    <Section title={translate(TEXTS[field].title)}>
      <CheckBox
        label={translate(`fields.${field}`)}
        helperText={translate(TEXTS[field].hint)}
        value={save.isPending ? save.variables : store?.[field] === 1}
        onChange={(isOn) => save.mutate(Boolean(isOn))}
      />
    </Section>
  );
}
