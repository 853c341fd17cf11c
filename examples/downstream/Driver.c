// Takes pairs of .npy files. It reads the first of each pair, calls the model on their data, and
// writes what is then there to the second.
#include <stdio.h>
#include <stdlib.h>

void callModel(void **arrays);

static void fail(const char *path) {
  perror(path);
  exit(1);
}

int main(int argc, char **argv) {
  int count = argc / 2;
  unsigned char *files[count + 1];
  size_t sizes[count + 1];
  void *arrays[count + 1];
  for (int i = 0; i < count; ++i) {
    FILE *in = fopen(argv[1 + 2 * i], "rb");
    if (!in || fseek(in, 0, SEEK_END) != 0)
      fail(argv[1 + 2 * i]);
    sizes[i] = ftell(in);
    files[i] = malloc(sizes[i]);
    rewind(in);
    if (fread(files[i], 1, sizes[i], in) != sizes[i] || fclose(in) != 0)
      fail(argv[1 + 2 * i]);
    // Bytes 8 and 9 hold the length of the header that follows them.
    arrays[i] = files[i] + 10 + files[i][8] + 256 * files[i][9];
  }
  callModel(arrays);
  for (int i = 0; i < count; ++i) {
    FILE *out = fopen(argv[2 + 2 * i], "wb");
    if (!out || fwrite(files[i], 1, sizes[i], out) != sizes[i] || fclose(out) != 0)
      fail(argv[2 + 2 * i]);
  }
  return 0;
}
