import ChevronDown from 'lucide-react/icons/chevron-down';
import { iconMask } from '../tokens/iconMask.ts';
import { vars } from '../tokens/vars.css.ts';

export const bareList = { margin: 0, padding: 0, listStyle: 'none' };

export const bareButton = {
  padding: 0,
  border: 0,
  background: 'none',
  color: 'inherit',
  textAlign: 'start',
  cursor: 'pointer',
} as const;

export const chevron = {
  ...iconMask(ChevronDown),
  transition: `rotate ${vars.motion.popup} ${vars.motion.easing}`,
};
