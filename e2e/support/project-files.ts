export const PLAN = `# Orders

\`\`\`
- [x] id:1 priority:high type:feature agents:architect,developer Add the orders table
- [ ] id:002 priority:medium type:test depends:1 agents:qa Cover order totals
- [!] id:3 priority:low type:docs depends:1,2 Describe refunds [FAILED: review rejected]
- [ ] id:4 Export orders
- [ ] Forgot the id
\`\`\`

### Task #2 — Cover order totals
Rounding is covered.
`;

/** A project with one file of every format that can be imported, by path. */
export const PROJECT_FILES = {
  'tasks/plan.md': PLAN,
  'ROADMAP.md': 'Sell things.\n',
  'agent-team.json': JSON.stringify(
    {
      setupCommands: ['touch set-up-ran'],
      humanReview: false,
      blockedBashPatterns: ['terraform\\s+destroy', '(a|b)'],
      telegram: { botToken: '1234:made-up-token', chatId: '42' },
      externalReview: { agent: 'codex' },
    },
    null,
    2,
  ),
  '.claude/agents/qa.md':
    '---\nname: sw-qa\ndescription: Tests it\nand: more\nmodel: claude-sonnet\npermissionMode: bypassPermissions\n---\nBreak things.\n',
  '.claude/agents/PROTOCOL.md': 'Not an agent.\n',
  '.cursor/rules/typescript.mdc': '---\nglobs: *.{ts,tsx}, *.mts\nalwaysApply: false\n---\nUse strict mode.\n',
  'api/.windsurf/rules/errors.md': '---\ntrigger: always_on\n---\nReturn problem details.\n',
  '.github/copilot-instructions.md': 'Keep commits small.\n',
  'scheduler/tasks.md': '- 6:30pm for dependency audit, architect lead\n- 13:00pm Deploy\n',
};
