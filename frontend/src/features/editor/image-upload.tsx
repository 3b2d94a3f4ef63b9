import { useMutation } from '@tanstack/react-query';
import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBackend } from '../../api/backend-context';
import { ErrorAlert } from '../../ui/studio/error-alert';
import { FileButton } from '../../ui/studio/file-button';

export function ImageUpload({ label, onStored }: { label: string; onStored: (address: string) => void }): ReactNode {
  const { games } = useBackend();
  const upload = useMutation({ mutationFn: async (file: File) => onStored(await games.storeImage(file)) });
  return (
    <>
      <FileButton
        label={label}
        icon={<ImagePlus size={20} />}
        accept="image/*"
        busy={upload.isPending}
        onFile={upload.mutate}
      />
      <ErrorAlert error={upload.error} />
    </>
  );
}
