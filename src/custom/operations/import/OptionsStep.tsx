import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { isDay } from '../../../../domain/dates';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { VAT_CHOICES, vatLabel } from '../../../ui/choices';
import { CheckBox } from '../../../ui/inputs/CheckBox';
import { DateBox } from '../../../ui/inputs/DateBox';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { Section } from '../../../ui/Section';
import { withBranch } from './corrections';
import type { Subject } from './subjects';
import type { Import, Options } from './useImport';

interface OptionsStepProps {
  subject: Subject;
  job: Import;
  options: Options;
  onChange: (options: Options) => void;
}

export function OptionsStep({ subject, job, options, onChange }: OptionsStepProps): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const { store_id, date, vat } = options;
  const { layout, corrections, correct } = job;
  const errors = job.answer?.refusal?.errors ?? {};
  const usualVat = user.stores.find(({ id }) => id === store_id)?.default_vat;
  const rate = usualVat === undefined ? '–' : vatLabel(usualVat);
  return (
    <Section title={translate('import.options.title')}>
      <Stack spacing={2}>
        {layout && layout.branches.length > 1 && (
          <SelectBox
            label={translate('fields.branch')}
            helperText={translate('import.options.branch_hint')}
            choices={layout.branches.map((name) => ({ value: name, label: name }))}
            readOnly={job.isWriting}
            value={corrections.branch ?? layout.branch}
            onChange={(branch) => correct(withBranch(corrections, layout, String(branch)))}
          />
        )}
        <DateBox
          label={translate('import.options.date')}
          helperText={translate(`import.${subject.value}.date_hint`)}
          required
          readOnly={job.isWriting}
          value={date}
          error={isDay(date ?? '') ? errors.date?.[0] : translate('import.options.no_date')}
          onChange={(day) => onChange({ ...options, date: day })}
        />
        {subject.value === 'products' && (
          <SelectBox
            label={translate('import.options.vat')}
            helperText={translate('import.options.vat_hint')}
            emptyLabel={translate('import.options.usual_vat', { rate: translate(rate) })}
            choices={VAT_CHOICES}
            readOnly={job.isWriting}
            value={vat}
            error={errors.vat?.[0]}
            onChange={(chosen) => onChange({ ...options, vat: chosen === null ? null : Number(chosen) })}
          />
        )}
        {layout && layout.hidden_row_count > 0 && (
          <CheckBox
            label={`${translate('fields.hidden_rows')} (${formatQuantity(layout.hidden_row_count)})`}
            readOnly={job.isWriting}
            value={corrections.hidden_rows ?? false}
            onChange={(isOn) => correct({ ...corrections, hidden_rows: Boolean(isOn) })}
          />
        )}
      </Stack>
    </Section>
  );
}
