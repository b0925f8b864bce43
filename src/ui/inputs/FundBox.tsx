import { MenuItem, TextField, type SxProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useStore, useTranslate } from 'react-admin';
import type { PaymentMethod } from '../../../domain/documents';
import { useFunds, type FundOption } from '../../providers/funds';
import { undoIfScanned } from '../keyboard/scans';

/** The fund of this kind that was last picked on this device. */
export function useLastFund(
  storeId: number,
  kind: PaymentMethod,
): [number | undefined, (id: number) => void] {
  return useStore<number>(`fund/${storeId}/${kind}`);
}

export interface FundChoice {
  /** Undefined leaves it to the server, which takes the default. */
  id: number | undefined;
  funds: readonly Pick<FundOption, 'id' | 'name'>[];
  pick: (id: number) => void;
}

/** Which of a store's funds of one kind a dialog uses: a suggested one, or the one last picked on this device. */
export function useFundChoice(storeId: number, kind: PaymentMethod, suggested?: number | null): FundChoice {
  return useFundAmong(useFunds(storeId), storeId, kind, suggested);
}

/** The same, for a screen that has the store's funds already. */
export function useFundAmong(
  all: readonly FundOption[] | undefined,
  storeId: number,
  kind: PaymentMethod,
  suggested?: number | null,
): FundChoice {
  const [last, remember] = useLastFund(storeId, kind);
  const [picked, setPicked] = useState<number>();
  const funds = all?.filter((fund) => fund.kind === kind && fund.status === 1) ?? [];
  const wanted = [picked, suggested, last, funds[0]?.id].find((id) => funds.some((fund) => fund.id === id));
  return {
    // A quick Enter, before the funds have loaded, must not send the money to another.
    id: all ? (wanted ?? undefined) : (suggested ?? last),
    funds,
    pick(id) {
      setPicked(id);
      remember(id);
    },
  };
}

/** It shows only where there is a choice. */
export function FundBox({
  id,
  funds,
  pick,
  label,
  sx,
}: FundChoice & { label?: string; sx?: SxProps }): ReactNode {
  const translate = useTranslate();
  if (funds.length < 2 || id === undefined) return null;
  return (
    <TextField
      select
      fullWidth
      size="small"
      label={label ?? translate('fields.fund')}
      sx={sx}
      value={id}
      onChange={(event) => pick(Number(event.target.value))}
      // A code's first letter may have chosen an option.
      onKeyDownCapture={() => undoIfScanned(() => pick(id))}
    >
      {funds.map((fund) => (
        <MenuItem key={fund.id} value={fund.id}>
          {fund.name}
        </MenuItem>
      ))}
    </TextField>
  );
}
