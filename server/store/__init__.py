"""Where rooms are kept between steps."""
