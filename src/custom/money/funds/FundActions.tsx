import MenuBookOutlined from '@mui/icons-material/MenuBookOutlined';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { firstOfMonth, today } from '../../../../domain/dates';
import { IconAction } from '../../../ui/IconAction';
import { during } from '../../../editor/links/listPath';
import { ledgerOf, type Fund } from './balances';

export function FundActions({ record }: { record: Fund }): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  return (
    <IconAction
      label={translate('resources.cash.name')}
      onClick={() => void navigate(ledgerOf(record, during(firstOfMonth(today()), today())))}
    >
      <MenuBookOutlined />
    </IconAction>
  );
}
