<?php

declare(strict_types=1);

namespace Edition;

/** The input does not follow the protocol, or asks for something that cannot be computed. */
final class BadRequest extends \RuntimeException
{
}
