fn main() {
    samedoku::programs::further::start();
}
