import { Pagination, type PaginationProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

/** Page buttons, named in the user's language. */
export function Pager({
  onChange,
  ...props
}: Omit<PaginationProps, 'onChange'> & { onChange: (page: number) => void }): ReactNode {
  const translate = useTranslate();
  return (
    <Pagination
      shape="rounded"
      {...props}
      onChange={(_, page) => onChange(page)}
      aria-label={translate('list.pages')}
      getItemAriaLabel={(type, page) => translate(`list.go_${type}`, { page })}
    />
  );
}
