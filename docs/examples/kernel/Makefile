libpad.so: pad.c
	cc -O2 -shared -fPIC -o libpad.so pad.c
