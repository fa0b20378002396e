import { create } from 'zustand';
import { useView } from '../../hooks';

/** Undefined follows the validation people. */
export const useThreshold = create<{ threshold?: number }>(() => ({}));

export const useVerification = () => useView('verification', useThreshold(), { lag: 250 });
