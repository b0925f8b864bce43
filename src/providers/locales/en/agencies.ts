export const messages = {
  resources: {
    agencies: {
      name: 'Agents',
      create: 'Add an agent',
      edit: 'Edit the agent',
      empty: 'Add an agent to sell to it and follow its debt.',
      basic: 'Basic details',
      contact: 'Contact details',
      by_name: 'Search name, code, phone',
      by_other: 'Other details',
      code_hint: "Made from the agent's name",
      credit_limit_hint: 'Leave it empty for no limit',
      fields: {
        name: 'Agent name',
        agency_code: 'Agent code',
        credit_limit: 'Credit limit',
        debt: 'Owes us',
        label: 'Label',
      },
    },
  },
};
