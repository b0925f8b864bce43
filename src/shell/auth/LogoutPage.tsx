import { useEffect, useState, type ReactNode } from 'react';
import { useLogout, useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { forgetLastReceipts } from '../../custom/selling/counter/basket/useBaskets';
import { readQueue } from '../../device/queue';
import { forgetCopies } from '../../device/storedCopies';
import { unsentAmong, useUnsent } from '../../device/useUnsent';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { LoadingState } from '../../ui/states';

export function LogoutPage(): ReactNode {
  const [logout, translate, navigate] = [useLogout(), useTranslate(), useNavigate()];
  const [step, setStep] = useState<'counting' | 'asking' | 'leaving'>('counting');
  const { count } = useUnsent();
  const isLeaving = step === 'leaving' || (step === 'asking' && count === 0);

  useEffect(() => {
    void readQueue().then(
      (entries) => setStep(unsentAmong(entries).length > 0 ? 'asking' : 'leaving'),
      () => setStep('leaving'),
    );
  }, []);

  useEffect(() => {
    if (!isLeaving) return;
    forgetLastReceipts();
    // A full load leaves nothing of the last user in memory.
    void Promise.allSettled([forgetCopies(), logout()]).then(() => location.replace('/auth/login'));
  }, [isLeaving, logout]);

  if (isLeaving || step === 'counting') return <LoadingState />;
  return (
    <ConfirmDialog
      danger
      title={translate('device.unsent', { smart_count: count })}
      message={translate('device.sign_out_question')}
      confirmLabel={translate('auth.sign_out')}
      cancelLabel={translate('form.stay')}
      onConfirm={() => setStep('leaving')}
      onClose={() => void (history.length > 1 ? navigate(-1) : navigate('/'))}
    />
  );
}
