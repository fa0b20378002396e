import type { ReactNode } from 'react';
import type { MethodName, Operator } from '../../../methods/search/population';

/** What the landscape and the network are each given by the page. */
export interface GroundProps {
  /** The one whose population is on show. */
  method: MethodName;
  off: Operator[];
  groundChoice: ReactNode;
  /** The panel of the method and its operators. */
  children: ReactNode;
}
