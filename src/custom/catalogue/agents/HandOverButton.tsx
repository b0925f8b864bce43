import SwapHoriz from '@mui/icons-material/SwapHoriz';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import type { Filters } from '../../../schema/types';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/form/FormDialog';
import { PickerInput, StoreInput } from '../../../ui/form/PickerInput';
import { useEditor } from '../../../ui/form/useEditor';
import { useListedStore } from '../../../ui/shownStore';
import { canHandOver } from './canHandOver';

const TEXTS = 'resources.agencies.hand_over';

interface HandOverProps {
  /** Without them, all the agents of one sales person. */
  records?: { id: number; store_id: number }[];
  filters?: Filters;
  onDone?: () => void;
}

function HandOverDialog({
  records,
  filters,
  onDone,
  onClose,
}: HandOverProps & { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const notify = useNotify();
  const listedStore = useListedStore();
  const editor = useEditor({
    defaultValues: {
      store_id: records?.[0]?.store_id ?? listedStore,
      from_sales_id: Number(filters?.sales_id) || undefined,
      sales_id: null,
    },
    quiet: true,
  });
  const save = editor.submit(
    (values) =>
      dataProvider.act('/agents/hand-over', { body: { ...values, ids: records?.map(({ id }) => id) } }),
    ({ data }) => {
      notify(`${TEXTS}.done`, { type: 'success', messageArgs: { smart_count: data.count } });
      onClose();
      onDone?.();
    },
  );
  const title = records
    ? translate(`${TEXTS}.title`, { smart_count: records.length })
    : translate(`${TEXTS}.title_all`);

  return (
    <FormDialog
      {...{ title, editor, onClose }}
      size="small"
      submitLabel={translate(`${TEXTS}.action`)}
      onSubmit={save}
    >
      <Stack spacing={2}>
        {!records && <StoreInput />}
        {!records && (
          <PickerInput
            name="from_sales_id"
            source="/common/get-sales-options"
            label={translate(`${TEXTS}.from`)}
            required
          />
        )}
        <PickerInput
          name="sales_id"
          source="/common/get-sales-options"
          label={translate(`${TEXTS}.to`)}
          required
          validate={(to, values) => (!records && to === values.from_sales_id ? `${TEXTS}.same` : undefined)}
        />
        <Typography variant="body2" color="textSecondary">
          {translate(`${TEXTS}.effect`)}
        </Typography>
      </Stack>
    </FormDialog>
  );
}

export function HandOverButton(props: HandOverProps): ReactNode {
  const translate = useTranslate();
  if (!canHandOver(useAccess())) return null;
  return (
    <DialogButton
      label={translate(`${TEXTS}.${props.records ? 'action' : 'title_all'}`)}
      icon={<SwapHoriz />}
    >
      {(onClose) => <HandOverDialog {...props} onClose={onClose} />}
    </DialogButton>
  );
}
