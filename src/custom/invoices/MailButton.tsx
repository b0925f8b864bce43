import MailOutlined from '@mui/icons-material/MailOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { api } from '../../providers/api';
import { useToast } from '../../providers/useApi';
import { FormDialog } from '../../ui/form/FormDialog';
import { EmailInput } from '../../ui/form/inputs';
import { useEditor } from '../../ui/form/useEditor';
import { useCanIssue, type InvoiceRow } from './invoicing';

function MailDialog({ invoice, onClose }: { invoice: InvoiceRow; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const toast = useToast();
  const editor = useEditor({ defaultValues: { email: invoice.buyer.email }, quiet: true });
  const mail = editor.submit(
    (body) => api.post('/viettel-invoices/send-email-by-id/{id}', { path: { id: invoice.id }, body }),
    ({ data }) => {
      toast.success({ message: translate('invoices.mail.sent', data) });
      onClose();
    },
  );
  return (
    <FormDialog
      {...{ editor, onClose }}
      size="small"
      title={translate('invoices.mail.title', { number: invoice.invoice_no })}
      submitLabel={translate('invoices.mail.send')}
      onSubmit={mail}
    >
      <EmailInput name="email" required autoFocus helperText={translate('invoices.mail.hint')} />
    </FormDialog>
  );
}

export function MailButton({
  invoice,
  size,
}: { invoice: InvoiceRow } & Pick<ButtonProps, 'size'>): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  if (!useCanIssue(invoice.store_id)) return null;
  return (
    <>
      <Button
        size={size}
        variant="outlined"
        startIcon={<MailOutlined />}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {translate('invoices.mail.open')}
      </Button>
      {isOpen && <MailDialog invoice={invoice} onClose={() => setOpen(false)} />}
    </>
  );
}
