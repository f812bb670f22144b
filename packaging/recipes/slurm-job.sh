#!/bin/bash
#SBATCH --job-name=cuda
#SBATCH --gpus=1
#SBATCH --time=00:30:00
# sbatch slurm-job.sh FOLDER MODULES COMMAND...
# FOLDER is the one that slurm-install.sh filled, and MODULES is such as "cuda/12.9.1 cudnn/9.10".
set -eo pipefail
folder=${1:?name the folder of slurm-install.sh}
read -ra modules <<<"${2:?name the modules to load}"
shift 2

module use "$folder/modulefiles"
module load "${modules[@]}"

# A node that cannot run the toolkit ends the job now, and not hours into it.
srun --ntasks=1 "$folder/program/bin/cudawizard" verify "${CUDA_HOME:?the modules did not load}" --require-gpu
srun "$@"
