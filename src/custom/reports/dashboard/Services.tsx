import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { User } from '../../../providers/session';
import { useInvoicing } from '../../tax/invoices/invoicing';
import { InvoiceUsage } from '../../tax/invoices/usage/Usage';
import { Certificates } from './Certificates';
import { certificatesOf, needsRenewal } from './certificateStates';

// Each store's counts are a call to the provider.
const MAX_STORES = 4;

/** Invoice numbers and certificates: shown while they run low or out, and otherwise on request. */
export function Services({ store }: { store: User['store'] | undefined }): ReactNode {
  const translate = useTranslate();
  const { can, user } = useAccess();
  const invoicing = useInvoicing();
  const [isOpen, setOpen] = useState(false);
  const issuers = (store ? [store] : user.stores)
    .filter(({ id }) => can('order-list') && invoicing?.store_ids.includes(id))
    .slice(0, MAX_STORES);
  const holder = store ?? user.store;
  const certificates = certificatesOf(holder);
  // Whoever can renew one has it under what needs attention.
  const urgent = can('store-update') ? [] : certificates.filter(needsRenewal);
  if (
    issuers.length === 0 &&
    certificates.every(({ expiresOn, registeredOn }) => !expiresOn && !registeredOn)
  )
    return null;
  return (
    <>
      <Button
        color="secondary"
        size="small"
        aria-expanded={isOpen}
        endIcon={isOpen ? <ExpandLess /> : <ExpandMore />}
        onClick={() => setOpen(!isOpen)}
        sx={{ alignSelf: 'flex-start' }}
      >
        {translate('dashboard.services')}
      </Button>
      {issuers.map((issuer) => (
        <InvoiceUsage key={issuer.id} store={issuer} onlyIfLow={!isOpen} />
      ))}
      <Certificates store={holder} certificates={isOpen ? certificates : urgent} />
    </>
  );
}
