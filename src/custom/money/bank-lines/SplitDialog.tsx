import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { sumBy } from '../../../../domain/arithmetic';
import { MAX_PARTS } from '../../../../domain/bank-lines';
import { LIMITS } from '../../../../domain/limits';
import { formatMoney } from '../../../../domain/money';
import { dataProvider } from '../../../providers/dataProvider';
import { choicesOf } from '../../../ui/choices';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { useField, type Bound } from '../../../ui/form/useField';
import { IconAction } from '../../../ui/IconAction';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { LineFacts } from './LineFacts';
import { TargetBox, type TargetBoxProps } from './TargetBox';
import { TARGET_KINDS, type Line, type Target, type TargetKind } from './types';

interface Part {
  kind: TargetKind;
  target: Target | null;
  value: number | null;
}

interface Values {
  parts: Part[];
}

const KINDS = choicesOf('bank.targets', TARGET_KINDS);

function blankPart({ remainder }: Line, value: number | null): Part {
  return { kind: remainder > 0 ? 'agency_id' : 'supplier_id', target: null, value };
}

function TargetInput(props: Bound<TargetBoxProps>): ReactNode {
  return <TargetBox {...useField<Target | null, typeof props>(props, true)} />;
}

function Parts({ line }: { line: Line }): ReactNode {
  const translate = useTranslate();
  const { setValue } = useFormContext<Values>();
  const { fields, append, remove } = useFieldArray<Values>({ name: 'parts' });
  const parts = useWatch<Values, 'parts'>({ name: 'parts' });
  const leftOf = (some: Part[]): number => Math.abs(line.remainder) - sumBy(some, ({ value }) => value || 0);
  const left = leftOf(parts);

  /** The last part takes what the others leave. */
  function balanceAfter(at: number): void {
    const last = parts.length - 1;
    if (at < last) setValue(`parts.${last}.value`, leftOf(parts.slice(0, last)) || null);
  }

  return (
    <>
      {fields.map(({ id }, at) => {
        const kind = parts[at]?.kind ?? 'agency_id';
        return (
          <Box
            key={id}
            sx={{
              display: 'grid',
              gridTemplateColumns: { xs: 'minmax(0, 1fr) auto', sm: '160px minmax(0, 1fr) 170px auto' },
              alignItems: 'start',
              gap: 1.5,
              mt: 1.5,
              pt: 2,
              borderTop: 1,
              borderColor: 'divider',
            }}
          >
            <SelectBox
              label={translate('fields.kind')}
              choices={KINDS}
              value={kind}
              onChange={(chosen) => {
                setValue(`parts.${at}.kind`, chosen as TargetKind);
                setValue(`parts.${at}.target`, null);
              }}
            />
            <TargetInput
              key={kind}
              name={`parts.${at}.target`}
              label={translate(`bank.targets.${kind}`)}
              required
              autoFocus={at === 0}
              {...{ kind, line }}
              sx={{ gridColumn: { xs: 1, sm: 'auto' } }}
            />
            <MoneyInput
              name={`parts.${at}.value`}
              label={translate('fields.value')}
              required
              min={1 - LIMITS.money}
              onBlur={() => balanceAfter(at)}
              sx={{ gridColumn: { xs: 1, sm: 'auto' } }}
            />
            <Box
              sx={{
                gridRow: 1,
                gridColumn: { xs: 2, sm: 4 },
                pt: 0.5,
                visibility: fields.length > 1 ? undefined : 'hidden',
              }}
            >
              <IconAction label={translate('fields.delete')} onClick={() => remove(at)}>
                <Close />
              </IconAction>
            </Box>
          </Box>
        );
      })}
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1, my: 1 }}>
        <Button
          startIcon={<Add />}
          disabled={fields.length >= MAX_PARTS}
          onClick={() => append(blankPart(line, left || null))}
        >
          {translate('bank.add_part')}
        </Button>
        <Typography role="status" color={left === 0 ? 'success' : 'warning'} sx={{ fontWeight: 600 }}>
          {translate('bank.left', { amount: formatMoney(left) })}
        </Typography>
      </Box>
      <Typography variant="body2" color="textSecondary">
        {translate('bank.split_hint')}
      </Typography>
    </>
  );
}

interface SplitDialogProps {
  line: Line;
  onClose: () => void;
  onDone: (line: Line) => void;
}

/** Books one line as several vouchers. */
export function SplitDialog({ line, onClose, onDone }: SplitDialogProps): ReactNode {
  const translate = useTranslate();
  const editor = useEditor<Values>({
    defaultValues: { parts: [blankPart(line, null), blankPart(line, null)] },
    draft: `bank_line.${line.id}`,
    quiet: true,
  });
  const save = editor.submit(
    ({ parts }, idempotencyKey) =>
      dataProvider.act('/bank-lines/match/{id}', {
        path: { id: line.id },
        body: { parts: parts.map(({ kind, target, value }) => ({ [kind]: target, value: value ?? 0 })) },
        idempotencyKey,
      }),
    ({ data }) => onDone(data),
  );
  return (
    <FormDialog title={translate('bank.targets.split')} size="large" onSubmit={save} {...{ editor, onClose }}>
      <LineFacts line={line} />
      <Parts line={line} />
    </FormDialog>
  );
}
