import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import { IconAction } from '../../../ui/IconAction';
import { during, listPath } from '../../../editor/links/listPath';
import type { Promotion } from './terms';

export function ReportLink({ record }: { record: Promotion }): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  const path = listPath('/promotion-report', { promotion_id: record.id, group_by: 'product', ...during() });
  return (
    useAccess().can('sales-list') && (
      <IconAction label={translate('fields.promotion_report')} onClick={() => void navigate(path)}>
        <InsightsOutlined />
      </IconAction>
    )
  );
}
