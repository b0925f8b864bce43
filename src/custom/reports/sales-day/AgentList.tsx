import PhoneOutlined from '@mui/icons-material/PhoneOutlined';
import { Box, Button, Card, IconButton, Link, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { callLink } from '../../../../domain/phone';
import { recordPath } from '../../../records';

const SHOWN_AT_FIRST = 4;

interface AgentListProps<Agent> {
  title: string;
  /** Said while there is none. */
  empty: string;
  agents: Agent[];
  note: (agent: Agent) => ReactNode;
  action: (agent: Agent) => ReactNode;
}

/** Agents to see to, each with a call and the next step. */
export function AgentList<Agent extends { id: number; name: string; phone: string | null }>(
  props: AgentListProps<Agent>,
): ReactNode {
  const { title, empty, agents, note, action } = props;
  const translate = useTranslate();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? agents : agents.slice(0, SHOWN_AT_FIRST);
  return (
    <Card component="section">
      <Typography variant="h2" sx={{ px: 2, py: 1.5 }}>
        {agents.length > 0 ? `${title} (${agents.length})` : title}
      </Typography>
      {agents.length === 0 && (
        <Typography color="textSecondary" sx={{ px: 2, pb: 2 }}>
          {empty}
        </Typography>
      )}
      {shown.map((agent) => (
        <Box
          key={agent.id}
          sx={{
            display: 'flex',
            alignItems: 'center',
            py: 1,
            pl: 2,
            pr: 1,
            borderTop: 1,
            borderColor: 'divider',
            '& .MuiIconButton-root': {
              width: 44,
              height: 44,
              color: 'primary.main',
              '& svg': { fontSize: 22 },
            },
          }}
        >
          <Link
            component={RouterLink}
            to={recordPath('agency_id', agent.id)}
            color="inherit"
            underline="none"
            sx={{ flexGrow: 1, minWidth: 0, overflowWrap: 'anywhere' }}
          >
            <Typography sx={{ fontWeight: 600 }}>{agent.name}</Typography>
            <Typography variant="body2" color="textSecondary">
              {note(agent)}
            </Typography>
          </Link>
          {agent.phone && (
            <IconButton href={callLink(agent.phone)} aria-label={translate('resources.agencies.call')}>
              <PhoneOutlined />
            </IconButton>
          )}
          {action(agent)}
        </Box>
      ))}
      {shown.length < agents.length && (
        <Button
          fullWidth
          onClick={() => setShowsAll(true)}
          sx={{ minHeight: 44, borderTop: 1, borderColor: 'divider', borderRadius: 0 }}
        >
          {translate('my_day.show_all')}
        </Button>
      )}
    </Card>
  );
}
