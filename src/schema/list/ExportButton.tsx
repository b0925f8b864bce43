import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { listQuery } from '../../providers/dataProvider';
import { download } from '../../providers/files';
import { useToast } from '../../providers/useApi';
import { IconAction } from '../../ui/IconAction';
import type { ListData } from './useListData';

/** Downloads every row that matches the list's filters, in its order. */
export function ExportButton({ path, data }: { path: string; data: ListData }): ReactNode {
  const translate = useTranslate();
  const { mutate, isPending } = useMutation({
    mutationFn: () => download(path, { query: listQuery({ filter: data.sentFilters, sort: data.sort }) }),
    onError: useToast().failure,
  });
  return (
    <IconAction label={translate('list.export')} loading={isPending} onClick={() => mutate()}>
      <FileDownloadOutlined />
    </IconAction>
  );
}
