fn main() {
    samedoku::programs::first::start();
}
