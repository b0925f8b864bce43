import { Alert, FormControlLabel, Link, Radio, RadioGroup, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { joinableStores, useAccess } from '../../../providers/access';
import type { ApiError } from '../../../providers/apiError';
import { PickerInput } from '../../../ui/form/PickerInput';
import { useEditor } from '../../../ui/form/useEditor';
import { ApprovalDialog, type Approving } from '../../../editor/frame/ApprovalDialog';
import { listPath } from '../../../editor/links/listPath';
import { belongsTo, type Transfer } from './transferType';

/** A product whose code means something else in the receiving store. */
interface Mismatch {
  product_id: number;
  unit: string;
  message: string | undefined;
}

interface Terms {
  receive_later: boolean;
  matches: { to_product_id: number | null }[];
}

function mismatchesOf({ body, fields }: ApiError): Mismatch[] {
  const { mismatches = [] } = body as { mismatches?: (Mismatch & { position: number })[] };
  return mismatches.map((one) => ({ ...one, message: fields[`items.${one.position}.product_id`] }));
}

function Picks({ transfer, mismatches }: { transfer: Transfer; mismatches: Mismatch[] }): ReactNode {
  const translate = useTranslate();
  const joinable = joinableStores(useAccess()).map(({ id }) => id);
  const mayJoin = joinable.includes(transfer.store_id) && joinable.includes(transfer.to_store_id);
  return (
    <>
      {mismatches.map(({ product_id, unit, message }, index) => (
        <Stack key={product_id} spacing={1.5}>
          <Alert severity="warning">{message}</Alert>
          <PickerInput
            name={`matches.${index}.to_product_id`}
            label={translate('resources.transfers.pick', { unit })}
            source="/common/get-product-options"
            query={{ store_id: transfer.to_store_id, kind: 'goods' }}
            describe={(product) => `${product.code} · ${product.unit}`}
            required
          />
        </Stack>
      ))}
      {mismatches.length > 0 && mayJoin && (
        <Link
          component={RouterLink}
          to={listPath('/settings/join', { kept: transfer.store_id, joining: transfer.to_store_id })}
          underline="always"
        >
          {translate('resources.transfers.join_instead')}
        </Link>
      )}
    </>
  );
}

/** Asks whether the goods arrive at once, and between businesses which product a mismatched one is. */
export function TransferApproval(props: Approving<Transfer>): ReactNode {
  const { document: transfer } = props;
  const translate = useTranslate();
  const hasBoth = belongsTo(useAccess(), transfer.to_store_id);
  const [mismatches, setMismatches] = useState<Mismatch[]>([]);
  const editor = useEditor<Terms>({ defaultValues: { receive_later: !hasBoth, matches: [] }, quiet: true });
  const { control, setValue } = editor.form;
  const [receive_later, picks] = useWatch({ control, name: ['receive_later', 'matches'] });
  const matches = mismatches.map(({ product_id }, index) => ({
    product_id,
    to_product_id: picks[index]?.to_product_id ?? 0,
  }));

  function offerPicks(error: ApiError): boolean {
    const more = mismatchesOf(error);
    setMismatches([...mismatches, ...more]);
    return more.length > 0;
  }

  const isExplained = mismatches.some(({ message }) => message && editor.failure?.includes(message));
  return (
    <ApprovalDialog
      {...props}
      editor={isExplained ? { ...editor, failure: null } : editor}
      body={{ receive_later, ...(matches.length > 0 && { matches }) }}
      onLinesRefused={offerPicks}
    >
      {hasBoth && (
        <RadioGroup
          aria-label={translate('resources.transfers.arrival')}
          value={receive_later ? 'later' : 'now'}
          onChange={(_, chosen) => setValue('receive_later', chosen === 'later')}
        >
          {['now', 'later'].map((when) => (
            <FormControlLabel
              key={when}
              value={when}
              control={<Radio size="small" />}
              label={translate(`resources.transfers.arrives.${when}`)}
            />
          ))}
        </RadioGroup>
      )}
      <Typography color="textSecondary">
        {translate(receive_later ? 'resources.transfers.send_effect' : 'resources.transfers.approve_effect', {
          from: transfer.store_name,
          to: transfer.to_store_name,
        })}
      </Typography>
      <Picks {...{ transfer, mismatches }} />
    </ApprovalDialog>
  );
}
