without-microphone = { $cause }, and until then we play with the keys.
without-loudspeaker = { $cause }, and until then we play with captions.
without-both = { $cause }, and until then we play with keys and captions.
stand-in-microphone = I cannot find the microphone { $name }, so I am using the usual one; plug it in, or choose another with --microphone.
stand-in-loudspeaker = I cannot find the loudspeaker { $name }, so I am using the usual one; plug it in, or choose another with --loudspeaker.
microphone-back = I can hear you again.
loudspeaker-back = I can speak again.
echo-unsettled = I hear my own voice too loudly, so I listen only between sentences; turn me down, or move the microphone away from the loudspeaker.
echo-settled = You can interrupt me again.
push-to-talk = Press the tab key, then speak.
fault = Something went wrong there. Please try again; if it keeps happening, the file faults.log has the cause.
ear-broken = My hearing keeps failing; the file faults.log has the cause, and a new start may help.
interrupted = Goodbye. Every move is saved.

unknown-output = I cannot use { $value } as the output. Give speaker, text or a file name that ends in .wav.
same-file = { $path } is the input, so it cannot be the output too. Choose another name.
no-output-folder = I cannot write { $path }. Choose a file in a folder that exists and that you may write to.
speed-out-of-range = The speed { $value } is not between { $slowest } and { $fastest }. Normal is 1.

year = Year { $n }
wood = Wood { $n }
food = Food { $n }
gold = Gold { $n }
ore = Ore { $n }
happiness = Happiness { $n }
unavailable = { $option } (not now)
heard = Heard: { $text }
