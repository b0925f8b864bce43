import { useEffect, type ReactNode } from 'react';
import { useLogout } from 'react-admin';
import { LoadingState } from '../../ui/states';

export function LogoutPage(): ReactNode {
  const logout = useLogout();
  useEffect(() => {
    // A full load leaves nothing of the last user in memory.
    void logout().then(() => location.replace('/auth/login'));
  }, [logout]);
  return <LoadingState />;
}
