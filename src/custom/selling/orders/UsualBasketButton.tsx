import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { useToast } from '../../../providers/useApi';
import { usualBasket } from './orderAgain';
import type { OrderValues } from './orderType';

interface UsualBasketButtonProps {
  agencyId: number;
  onFill: (...lines: OrderValues['lines']) => void;
}

/** Fills an empty order with what its agent usually takes. */
export function UsualBasketButton({ agencyId, onFill }: UsualBasketButtonProps): ReactNode {
  const translate = useTranslate();
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: () => usualBasket(String(agencyId), translate),
    onError: useToast().failure,
  });
  const fill = (): void =>
    mutate(undefined, {
      onSuccess({ values, notice, severity }) {
        onFill(...values.lines);
        if (severity === 'warning') notify(notice, { type: severity, multiLine: true });
      },
    });
  return (
    <Button variant="outlined" loading={isPending} onClick={fill} sx={{ minHeight: 44 }}>
      {translate('resources.orders.usual_basket')}
    </Button>
  );
}
