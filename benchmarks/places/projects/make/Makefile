port: main.o drag.o
	$(CC) -o $@ $^ -lm
