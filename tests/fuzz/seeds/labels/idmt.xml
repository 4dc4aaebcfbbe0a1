<instrumentRecording><event><onsetSec>0.25</onsetSec><instrument>KD</instrument></event></instrumentRecording>
