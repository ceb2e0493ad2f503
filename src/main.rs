fn main() {
    samedoku::start();
}
