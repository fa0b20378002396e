import type { ReactNode } from 'react';
import styles from './Table.module.css';

interface TableProps {
  head: string[];
  /** The first cell of each names it. */
  rows: ReactNode[][];
  caption?: ReactNode;
  /** Spreads its rows over the free height, or else takes only the height that it needs. */
  fill?: boolean;
  className?: string;
}

export function Table({ head, rows, caption, fill, className = '' }: TableProps) {
  return (
    <div className={`${styles.table} ${className}`} data-fill={fill} tabIndex={0}>
      <table className="numeric">
        {caption && <caption>{caption}</caption>}
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={column}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
