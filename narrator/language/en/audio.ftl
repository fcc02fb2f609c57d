no-file = There is no audio file { $path }. Check the name and the folder.
is-folder = { $path } is a folder. Name an audio file in it.
not-audio = { $path } is not a recording that I can read. Use a WAV, FLAC, MP3, Ogg or M4A file.
damaged = The recording { $path } is damaged. Record or copy it again.
odd-rate = { $path } claims { $rate } samples a second, which no recording of speech has. Save it again at 16000 or more.
not-written = I cannot write { $path }: { $reason }. Check the folder, its permissions and the free disk space.

no-portaudio = The sound library PortAudio is missing; install it with: sudo apt install libportaudio2
broken-system = The sound system does not start; check its ALSA configuration, or restart the computer.
no-microphone = I find no microphone; plug one in.
no-loudspeaker = I find no loudspeaker; plug one in.
unknown-microphone = There is no microphone called { $name }; choose one of these with --microphone: { $names }.
unknown-loudspeaker = There is no loudspeaker called { $name }; choose one of these with --loudspeaker: { $names }.
busy-microphone = The microphone { $name } does not open; close other programs that use it, and allow this one to.
busy-loudspeaker = The loudspeaker { $name } does not open; close other programs that use it.
microphone-lost = The microphone has stopped; check its plug.
loudspeaker-lost = The loudspeaker has stopped; check its plug.
microphone-muted = The microphone is muted; switch it on, and allow this program to use it.
